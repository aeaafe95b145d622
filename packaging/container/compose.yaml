# A table on the internet, with HTTPS. docs/hosting.md has the steps.
name: chicago

services:
  chicago:
    build:
      context: ../..
      dockerfile: packaging/container/Dockerfile
    environment:
      CHICAGO_PUBLIC_URL: https://${CHICAGO_DOMAIN:?Set CHICAGO_DOMAIN to a name such as dice.example.org}
      # Only the proxy can reach this service, so publish no port of it.
      CHICAGO_TRUST_PROXY: "*"
      CHICAGO_KEEP_DAYS: ${CHICAGO_KEEP_DAYS:-}
    volumes:
      - games:/data
    cap_drop: [ALL]
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      CHICAGO_DOMAIN: ${CHICAGO_DOMAIN:?Set CHICAGO_DOMAIN to a name such as dice.example.org}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [chicago]
    restart: unless-stopped

volumes:
  games:
  certificates:
