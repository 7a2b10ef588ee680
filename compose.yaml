# mensetsu behind HTTPS, with PostgreSQL. Copy deploy/example.env to .env first: see docs/deploying.md.
name: mensetsu

x-mensetsu: &mensetsu
  build:
    context: .
    target: cpu
    args:
      TORCH_INDEX: ${TORCH_INDEX:-}
  env_file: .env
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  volumes:
    - data:/data
    - cache:/cache

services:
  # Downloads the models first, because the server has no internet access. Once they are cached, it needs no network.
  models:
    <<: *mensetsu
    command: [models, download]
    healthcheck:
      disable: true
    networks: [outside]

  app:
    <<: *mensetsu
    # It has no way out, unless the settings name a language model's server or a bucket.
    extends:
      file: deploy/reach.yaml
      service: inside${MENSETSU_WRITER_URL:+-writer}${MENSETSU_S3_ENDPOINT:+-bucket}
    environment:
      MENSETSU_PUBLIC_URL: https://${SITE:?set it in .env to the host name}
      MENSETSU_DATABASE_URL: postgresql+psycopg://mensetsu@database/mensetsu
      PGPASSWORD: &password ${DATABASE_PASSWORD:?set it in .env}
      FORWARDED_ALLOW_IPS: &proxy ${INSIDE:-172.29.87}.2
    networks:
      inside:
        # The proxy connects by this alias, and so from its trusted address, even if the app also joins `outside`.
        aliases: [app-inside]
    depends_on:
      models:
        condition: service_completed_successfully
      database:
        condition: service_healthy
    stop_grace_period: 75s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: mensetsu
      POSTGRES_PASSWORD: *password
    # By default the log of a failed statement quotes its row, which may hold a transcript.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mensetsu]
      interval: 5s
      start_period: 1m
    volumes:
      - database:/var/lib/postgresql/data
    networks: [inside]
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      SITE: ${SITE}
      TLS: ${TLS:?set it in .env}
      UPSTREAM: app-inside:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./deploy/certificates:/certificates:ro
      - proxy:/data
    networks:
      outside:
      inside:
        ipv4_address: *proxy
    # This makes the proxy stop before the app: it takes no new requests, and finishes those in progress.
    depends_on: [app]
    stop_grace_period: 75s
    restart: unless-stopped

networks:
  outside:
  inside:
    internal: true
    ipam:
      config:
        # The other containers get their addresses from the upper half, so none can take the proxy's.
        - subnet: ${INSIDE:-172.29.87}.0/24
          ip_range: ${INSIDE:-172.29.87}.128/25

volumes:
  data:
  cache:
  database:
  proxy:
