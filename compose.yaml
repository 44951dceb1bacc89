# Hazard on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
services:
  hazard:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
      DATABASE_URL: postgresql+asyncpg://hazard@database/hazard
      PGPASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - backups:/data
    depends_on:
      database:
        condition: service_healthy
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hazard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U hazard
      interval: 5s
      retries: 20
volumes:
  backups:
  database:
