# Two nodes at /games/ on port 80. They share nginx's network, so docs/nginx.conf serves unchanged.
name: weilu-cluster

x-node: &node
  build: .
  restart: unless-stopped
  network_mode: service:nginx
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-settings: &settings
  WEILU_HOST: 127.0.0.1
  WEILU_BASE_PATH: /games
  WEILU_TRUST_PROXY: "1"
  WEILU_PUBLIC_URL: ${WEILU_PUBLIC_URL:?give the address that players use, ending in /games/}
  WEILU_DATABASE_URL: postgres://weilu:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/weilu
  WEILU_REDIS_URL: redis://redis

services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["80:80"]
    volumes: ["./docs/nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
  node1:
    <<: *node
    environment: { <<: *settings, WEILU_PORT: "3001" }
  node2:
    <<: *node
    environment: { <<: *settings, WEILU_PORT: "3002" }
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment: { POSTGRES_USER: weilu, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}" }
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { test: "pg_isready -h 127.0.0.1 -U weilu", interval: 2s, retries: 30 }
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  postgres:
