- id: back_of_the_shield
  name: The back of the shield
  beats:
    - {any_of: [shield_falls_face_down], as: {painter: herald, blank: blank}}
    - {any_of: [blank_space_campaigned_for], as: {blank: blank}}
    - {any_of: [blank_space_filled], as: {blank: blank}}
