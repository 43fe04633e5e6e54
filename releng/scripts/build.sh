# shellcheck shell=bash
# What the scripts of a checkout share. The caller sets root to the top of the checkout.
: "${root:?}"
# shellcheck source=releng/launch/java.sh
. "$root/releng/launch/java.sh"

maven_version=3.9.16
state=$root/.build
built_command_line=$root/releng/cli/target/unpacked/mortise

say() { echo "mortise: $*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

# lock FILE: waits for the file's lock, which lasts until the calling shell ends. macOS has no flock command.
lock() {
  mkdir -p "${1%/*}"
  exec 9>"$1"
  if command -v flock >/dev/null; then
    flock -n 9 || { say "waiting for another build" && flock 9; }
  else
    perl -e 'open(my $file, ">&=", 9) or die $!; flock($file, 2) or die $!'
  fi
}

# apt_install PACKAGE...: fails where there is no apt-get, or no right to use it.
apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  if [[ $EUID != 0 ]]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  say "installing $*"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
} >&2

# Conda comes first: it installs into our own cache, where apt changes the system and needs root.
fetch_jdk() (
  lock "$mortise_cache/lock"
  for conda in micromamba mamba conda; do
    if ! find_java javac && command -v "$conda" >/dev/null; then
      say "fetching a JDK 25 with $conda into $mortise_cache/jdk"
      rm -rf "$mortise_cache/jdk"
      "$conda" create --yes --quiet --prefix "$mortise_cache/jdk" --override-channels -c conda-forge openjdk=25 ||
        rm -rf "$mortise_cache/jdk"
    fi
  done
  if ! find_java javac && [[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
    say "fetching a JDK 25 with apt-get"
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq openjdk-25-jdk
  fi
) >&2

use_jdk() {
  find_java javac || fetch_jdk || true
  find_java javac || fail_without_java
  export JAVA_HOME=$java_home
}

# The installed Maven fetches ours by coordinates, so mirrors, proxies and credentials apply as usual.
fetch_maven() (
  lock "$mortise_cache/lock"
  [[ -d $1 ]] && exit
  command -v mvn >/dev/null ||
    fail "no Maven found. Install any version from 3.6.3 on: 'sudo apt-get install maven' or 'brew install maven'"
  say "fetching Maven $maven_version into $1"
  download=$(mktemp -d "$mortise_cache/download.XXXXXX") || exit
  trap 'rm -rf "$download"' EXIT
  # Outside the checkout, whose .mvn/ folder an older Maven cannot read.
  cd "$download" || exit
  mkdir .mvn
  cp "$root/.mvn/jvm.config" .mvn
  mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
    "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin" -DoutputDirectory=. ||
    fail "could not fetch Maven $maven_version; check the network and the mirrors in ~/.m2/settings.xml"
  tar -xzf "apache-maven-$maven_version-bin.tar.gz" || exit
  # The settings of the installed Maven go on applying, beside the user's own in ~/.m2.
  installed_settings=$(mvn --batch-mode --version | sed -n 's/^Maven home: //p')/conf/settings.xml
  if [[ -f $installed_settings ]]; then
    ln -sf "$installed_settings" "apache-maven-$maven_version/conf/settings.xml"
  fi
  mv "apache-maven-$maven_version" "$1"
) >&2

use_tools() {
  maven_home=$mortise_cache/maven-$maven_version
  use_jdk
  use_utf8
  [[ -d $maven_home ]] || fetch_maven "$maven_home"
}

# maven ARGUMENT...: runs the right Maven on the right JDK at the top of the checkout.
maven() (
  use_tools || exit
  cd "$root" || exit
  exec "$maven_home/bin/mvn" --batch-mode --no-transfer-progress "$@"
)

# show_progress: counts the modules of Maven's output on one line, where a person watches.
show_progress() {
  local line
  while IFS= read -r line; do
    if [[ -t 2 && $line =~ ^\[INFO\]\ Building\ .*\[([0-9]+)/([0-9]+)\]$ ]]; then
      printf '\r  part %s of %s' "${BASH_REMATCH[@]:1}"
    fi
  done
  [[ ! -t 2 ]] || printf '\r%20s\r' ''
} >&2

# build WHAT ARGUMENT...: runs Maven for a user who waits for something else, which its output would scroll away.
build() {
  local log=$state/build.log
  say "building $1; the first time takes a few minutes"
  # What has to be fetched first is told.
  use_tools || exit
  maven "${@:2}" clean package 2>&1 | tee "$log" | show_progress && return
  { grep -m 40 '^\[ERROR\]' "$log" || tail -n 40 "$log"; } >&2
  fail "the build failed; all of its output is in $log"
}

# Builds share the target/ folders, so they take turns.
lock_checkout() { lock "$state/lock"; }

# checksum PATTERN PATH...: of the bundles' sources and these further ones, without those whose names fit the pattern.
# What a build writes among them must not count, not even while it runs.
checksum() (
  cd "$root" || exit
  sum=$(
    find pom.xml .mvn metamodel dsl bundles releng/{codegen,launch,mortise.target} "${@:2}" \
      \( -name target -o -name src-gen -o -name '.polyglot.*' -o -name '.tycho-*' -o -name pom.tycho -o -name "$1" \
      -o -path bundles/org.mortise.libraries/lib \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
  )
  echo "${sum/ /-}"
)

# Where the builds of the present sources are kept: folders named after their checksums.
command_line_home() { echo "$state/cli-$(checksum 'org.mortise.ui*' releng/cli)"; }
designer_home() { echo "$state/designer-$(checksum '' features releng/eclipse)"; }

# keep_build FOLDER HOME FUNCTION: moves what was just built out of the way of later builds, in one step, unless the
# function names another home by now.
keep_build() {
  local name=${2##*/}
  [[ -d $2 ]] && return
  [[ -d $1 && $($3) == "$2" ]] || return 1
  # A program that is still running may need the build before this one.
  find "$state" -maxdepth 1 -name "${name%%-*}-*" -exec ls -dt {} + | tail -n +2 | while IFS= read -r old; do
    rm -rf "$old"
  done
  mv "$1" "$2"
}

keep_command_line() { keep_build "$built_command_line" "$1" command_line_home; }
