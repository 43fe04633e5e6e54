# shellcheck shell=bash
# What the scripts share that run a server for the tests.

# await COMMAND...: until it succeeds, for as long as the server lives.
await() {
  local deadline=$((SECONDS + 180))
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)) || ! kill -0 "$server" 2>/dev/null; then
      fail "the server did not start: $(tail -n 20 "$data/log")"
    fi
    sleep 0.1
  done
}

stop_server() {
  [[ -z ${server:-} ]] || { kill "-${stop_signal:-KILL}" "$server" && wait "$server"; } 2>/dev/null || true
  rm -rf "$data"
}

# serve NAME: calls start_NAME in the throw-away folder $data. That function sets server to a process that writes to the
# file log, and returns when it is ready. The server then runs until standard input ends.
serve() {
  data=$(mktemp -d "${TMPDIR:-/tmp}/mortise-$1.XXXXXX")
  trap stop_server EXIT
  cd "$data" || exit
  umask 022
  "start_$1"
  echo ready
  while read -r _; do :; done
}
