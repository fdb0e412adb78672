# Untried: no container engine has started this file. docs/containers.md says what has been checked.
name: stavelight

x-stavelight: &stavelight
  build: ..
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # SHUTDOWN_SECONDS, and the ten that closing may take.
  stop_grace_period: 70s
  env_file:
    - { path: .env, required: false }
  depends_on:
    postgres: { condition: service_healthy }
    seaweedfs: { condition: service_healthy }

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:?Set it in .env}
  SMTP_URL: ${SMTP_URL:?Set it in .env}
  SECRET: ${SECRET:?Set it in .env}
  DATABASE_URL: postgres://stavelight:${POSTGRES_PASSWORD:?Set it in .env}@postgres/stavelight
  S3_ENDPOINT: http://seaweedfs:8333
  S3_BUCKET: stavelight
  S3_ACCESS_KEY_ID: stavelight
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?Set it in .env}
  # SeaweedFS holds writes back for some 15 s after it starts.
  S3_TIMEOUT_SECONDS: 30
  SHUTDOWN_SECONDS: 60

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [server]

  server:
    <<: *stavelight
    command: [serve]
    environment:
      <<: *settings
      PROXY_HOPS: 1
      SCAN_CONCURRENCY: 0
    deploy: { replicas: 2 }

  worker:
    <<: *stavelight
    command: [worker]
    environment: *settings
    deploy:
      replicas: 2
      resources:
        limits: { memory: 2g }

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: stavelight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, stavelight]
      interval: 5s
      start_period: 60s

  seaweedfs:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Its other services ask for no key, so only S3 listens beyond the container.
    command: server -dir=/data -ip=127.0.0.1 -master.telemetry=false -volume.max=0 -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: stavelight
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY}
    volumes: [uploads:/data]
    healthcheck:
      # Also makes the bucket if it is missing.
      test:
        - CMD-SHELL
        - >-
          wget -q -O /dev/null http://127.0.0.1:8333/healthz &&
          { wget -q -O /dev/null http://127.0.0.1:8888/buckets/stavelight/ ||
          echo 's3.bucket.create -name stavelight' | weed shell -master=127.0.0.1:9333; }
      interval: 5s
      start_period: 120s

volumes:
  certificates:
  database:
  uploads:
