# Gives the server every NVIDIA card. scripts/compose adds this file if it finds one.
services:
  models:
    build: &build
      target: cuda
  app:
    build: *build
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: all
              capabilities: [gpu]
