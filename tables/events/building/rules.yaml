# The Overseer's works. One that `answers` a recent event has it as its cause, is tagged
# `answer`, and may be told; the rest are counted. Each is tagged built_<room>, hired_<unit>
# or learned_<technology>. A room built where one was ruined is also tagged rebuilt.
- {id: built, system: building, arises: rules, interest: 0, offers: {room: label, place: place}, may_bear: [answer, rebuilt]}
- {id: hired, system: building, arises: rules, interest: 0, offers: {recruit: dwarf, unit: label}, may_bear: [answer]}
- {id: learned, system: building, arises: rules, interest: 0, offers: {craft: label, student: dwarf}, may_bear: [answer]}
