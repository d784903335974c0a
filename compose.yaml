services:
  nightcaller:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume.
      NIGHTCALLER_DATABASE: /data/nightcaller.db
    volumes:
      - games:/data
      # NIGHTCALLER_PERSONAS=personas/mine.yaml then names the same file inside and outside.
      - ./personas:/data/personas:ro
    extra_hosts:
      # The host's name, for Ollama or a proxy that runs there. Only Docker Desktop knows it unasked.
      - host.docker.internal:host-gateway
    restart: unless-stopped

volumes:
  games:
