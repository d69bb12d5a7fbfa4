format: 1
scenes:
  # The built-in night plays this scene after the Thief's turn.
  house-roles:
    - role: medium
      steps:
        - wake: medium.wake
        - play: time-for-cards
        - sleep: medium.sleep
