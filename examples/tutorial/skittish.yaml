extends: sheepdog.yaml
phases:
  flee: { steps: 2 }
