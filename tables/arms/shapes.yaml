# The outline of a shield is a matter of taste, and no part of the blazon.
- {id: heater, weight: 20}
- {id: tablet}
- {id: keel}
- {id: gable}
- {id: eared}
- {id: hewn}
- {id: cauldron}
- {id: waisted}
