services:
  stagedoor:
    build: .
    init: true
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["data:/data"]
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      DATABASE_URL: postgres://stagedoor:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}@postgres/stagedoor
      STAGEDOOR_URL:
      STAGEDOOR_TRUSTED_PROXIES:
      STAGEDOOR_MODEL:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      SMTP_URL:
      STAGEDOOR_MAIL_FROM:

  postgres:
    image: postgres:15
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: stagedoor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U stagedoor
      interval: 3s
      retries: 20

volumes:
  data:
  postgres:
