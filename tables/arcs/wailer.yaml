- id: wailer_repaid
  name: The hired wailer
  beats:
    - {any_of: [wailer_sent_as_a_courtesy], as: {mourner: mourner, wailer: wailer}}
    - {any_of: [wailer_gives_cover], as: {mourner: mourner}}
    - {any_of: [wailer_comes_for_silence], as: {mourner: mourner}}
