FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY data/nightcaller_data data/nightcaller_data
RUN pip install --no-cache-dir -c constraints.txt .
RUN useradd --uid 10001 nightcaller && install -d -o nightcaller /data

USER nightcaller
WORKDIR /data
VOLUME /data
ENV NIGHTCALLER_DATABASE=/data/nightcaller.db NIGHTCALLER_HEALTH_PORT=8080 RUNNING_IN_DOCKER=1
# Not urllib, which would send the check through a proxy that is set for Discord.
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client, os, sys; bot = http.client.HTTPConnection('127.0.0.1', int(os.environ['NIGHTCALLER_HEALTH_PORT']), timeout=5); bot.request('GET', '/health'); sys.exit(bot.getresponse().status != 200)"]
ENTRYPOINT ["nightcaller"]
CMD ["run"]
