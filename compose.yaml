services:
  bot:
    build: .
    env_file: .env
    environment:
      RUMMY_DATABASE: /data/rummy500.db # on the volume, whatever .env says
    volumes:
      - data:/data
    # Docker restarts after any exit, so on a bad token or setting the bot waits instead.
    command: ["run", "--wait-on-fault"]
    restart: unless-stopped
    init: true
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # it rotates

volumes:
  data:
