# shellcheck shell=sh
# Finds Java. Shared by the start scripts and the build; it avoids child processes, since every command waits for it.

# Without a home there is no cache: a shared folder would let others choose the code that runs.
mortise_cache=${XDG_CACHE_HOME:-${HOME:-/dev/null}/.cache}/mortise

# Java's own thresholds, over those of start.options, which would leave a server's first 100,000 queries in slow code.
# shellcheck disable=SC2034
server_options='-XX:Tier4InvocationThreshold=5000 -XX:Tier4CompileThreshold=15000'

# is_java_25 HOME TOOL: whether HOME holds Java 25 with bin/TOOL.
is_java_25() {
  [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 1
  while read -r line; do
    case $line in 'JAVA_VERSION="25"'* | 'JAVA_VERSION="25.'*) return 0 ;; esac
  done <"$1/release"
  return 1
}

# find_java TOOL: sets java_home to a Java 25 that has TOOL (java to run, javac to build).
find_java() {
  java_home=${JAVA_HOME:-}
  is_java_25 "$java_home" "$1" && return
  if java_home=$(command -v java); then
    java_home=$(readlink -f "$java_home")
    java_home=${java_home%/bin/java}
    is_java_25 "$java_home" "$1" && return
  fi
  for java_home in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "$mortise_cache/jdk/lib/jvm"; do
    is_java_25 "$java_home" "$1" && return
  done
  return 1
}

fail_without_java() {
  cat >&2 <<'TEXT'
mortise: error: no JDK 25 found. Install one, or set JAVA_HOME to the one that you have:
  Debian 13, Ubuntu   sudo apt-get install openjdk-25-jdk
  Fedora, RHEL        sudo dnf install java-25-openjdk-devel
  macOS               brew install openjdk@25
  anywhere            conda install -c conda-forge openjdk=25
TEXT
  exit 1
}

# Java decodes arguments and file names by the locale, and no option of its own changes that.
use_utf8() {
  [ "$(locale charmap 2>&1)" = UTF-8 ] || export LC_ALL=C.UTF-8
}
