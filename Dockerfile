FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:20-bookworm-slim
COPY --from=build /tmp/stagedoor-*.tgz /tmp/
RUN npm install --global /tmp/stagedoor-*.tgz && npm cache clean --force && install -d -o node -m 700 /data
USER node
ENV STAGEDOOR_DATA=/data STAGEDOOR_HOST=0.0.0.0
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["stagedoor"]
CMD ["start"]
