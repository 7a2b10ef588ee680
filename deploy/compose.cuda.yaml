# With an NVIDIA GPU: docker compose -f compose.yaml -f deploy/compose.cuda.yaml up -d
services:
  models:
    build: &build
      target: cuda
      args:
        TORCH_INDEX: ""
  app:
    build: *build
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
