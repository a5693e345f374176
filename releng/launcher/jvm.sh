# shellcheck shell=sh
# What the launchers of the repository and of the archive share: finding Java, and starting it quickly.

fail() {
  echo "surmise: error: $*" >&2
  exit 2
}

# Sets $java, and a locale for it.
find_java() {
  java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
    fail "There is no Java ${JAVA_HOME:+in JAVA_HOME=}${JAVA_HOME:-on the PATH}. Install a JDK, version 17 or later."

  # In the C locale, Java could not open files whose names go beyond ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) [ "$(uname)" != Linux ] || export LC_CTYPE=C.UTF-8 LC_ALL="${LC_ALL:+C.UTF-8}" ;;
  esac
}

# Sets $settings. It starts a JVM, so it is not for every run.
check_java() {
  settings=$("$java" -XshowSettings:properties -version 2>&1) || fail "$java does not start: $settings"
  version=$(echo "$settings" | sed -n 's/^ *java\.specification\.version = //p')
  [ "${version%%.*}" -ge 17 ] 2>/dev/null ||
    fail "$java is Java ${version:-of an unknown version}. Install a JDK, version 17 or later, or point JAVA_HOME at one."
}

# A class-data archive fits one JVM and one set of jars, which the argument describes.
jvm_checksum() {
  sum=$({ echo "$java $1" && cat "$java"; } | cksum)
  echo "${sum%% *}"
}

# Writes the classes in a LIST, from a JAR, to an ARCHIVE. If Java cannot, an empty one saves trying again.
dump_archive() {
  "$java" -Xlog:disable -Xshare:dump -XX:SharedClassListFile="$1" -cp "$2" -XX:SharedArchiveFile="$3.$$" || : >"$3.$$"
  mv -f "$3.$$" "$3"
}

# Removes the older folders of this FOLDER's kind. A few stay, for a Surmise that still runs one, and for going back.
remove_old() {
  touch "$1"
  name=$(basename "$1")
  # shellcheck disable=SC2012 # The names are ours.
  (cd "$1/.." && ls -dt "${name%%-*}"-* | tail -n +5 | xargs rm -rf)
}

# Becomes the JVM that runs a JAR, with an ARCHIVE if that has content, on the other arguments.
start() {
  jar=$1 classes=$2
  shift 2
  [ -s "$classes" ] || classes=

  # Java cannot tell whether standard error is a terminal.
  size=
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then
    size=$(stty size <&2 2>/dev/null) || size=
  fi

  # shellcheck disable=SC2086 # One word for each option.
  exec "$java" ${classes:+"-XX:SharedArchiveFile=$classes"} -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData \
    ${SURMISE_OPTS:-} -Dsurmise.columns="${size#* }" -cp "$jar" dev.surmise.cli.Main "$@"
}
