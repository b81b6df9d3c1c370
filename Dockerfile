FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY bot bot
COPY domain domain
COPY game game
COPY storage storage
RUN python -m venv /opt/rummy500 && /opt/rummy500/bin/pip install --no-cache-dir .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home rummy && install -d -m 700 -o rummy -g rummy /data
COPY --from=build /opt/rummy500 /opt/rummy500
ENV PATH=/opt/rummy500/bin:$PATH PYTHONUNBUFFERED=1 RUMMY_DATABASE=/data/rummy500.db
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["rummy500"]
CMD ["run"]
