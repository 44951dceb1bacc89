FROM python:3.11-slim
WORKDIR /app
COPY requirements/base.txt requirements.txt
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE NOTICE ./
COPY bot bot
COPY rules rules
COPY migrations migrations
RUN pip install --no-cache-dir --no-deps . && useradd --uid 1000 hazard && install -d -o hazard /data
USER hazard
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hazard"]
CMD ["serve"]
