# What the app can reach. compose.yaml chooses one of these, by whether .env names another server.
services:
  inside:
    networks:
      inside:

  inside-writer: &outside
    networks:
      inside:
      outside:
    # The name of the machine that runs the containers, for a server such as Ollama on it.
    extra_hosts: ["host.docker.internal:host-gateway"]

  inside-bucket: *outside
  inside-writer-bucket: *outside
