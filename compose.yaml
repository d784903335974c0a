services:
  nightcaller:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume.
      NIGHTCALLER_DATABASE: /data/nightcaller.db
    volumes:
      - games:/data
    restart: unless-stopped

volumes:
  games:
