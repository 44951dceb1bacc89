FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements/base.txt requirements.txt
RUN python -m venv /opt/hazard && /opt/hazard/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE NOTICE ./
COPY bot bot
COPY rules rules
COPY migrations migrations
RUN /opt/hazard/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/hazard /opt/hazard
RUN useradd --uid 10001 hazard && install -d -o hazard /data
ENV PATH=/opt/hazard/bin:$PATH HEARTBEAT_FILE=/tmp/heartbeat MPLCONFIGDIR=/tmp/matplotlib PYTHONUNBUFFERED=1
USER hazard
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD test -n "$(find "$HEARTBEAT_FILE" -mmin -2)"
ENTRYPOINT ["hazard"]
CMD ["serve"]
