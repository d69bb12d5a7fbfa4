format: 1
options:
  moon: {ask: "Is the moon full?", values: [full, new]}
scenes:
  house-roles:
    - role: medium
      if: {moon: full, night: 1+}
      steps:
        - wake: {full: medium.wake}
        - play: time-for-cards
        - sleep: dusk.sleep
