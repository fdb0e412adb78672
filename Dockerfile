# Untried: no container engine has built this file. docs/containers.md says what has been checked.

FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --loglevel=warn --pack-destination /tmp \
  && npm install --global --prefix /opt/stavelight --no-audit --no-fund /tmp/stavelight-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/stavelight /opt/stavelight
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/stavelight/bin:$PATH \
  NODE_ENV=production \
  HOST=0.0.0.0 \
  DATA_DIR=/data \
  LOG_FORMAT=json \
  METRICS_HOST=0.0.0.0 \
  METRICS_PORT=9464
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
# On the metrics port, which a worker has too.
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["stavelight"]
CMD ["serve"]
