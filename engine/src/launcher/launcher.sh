# shellcheck shell=bash
# The steps of the launchers `thrice` and `bench/lab`, which set `home` to the top folder.
# shellcheck disable=SC2034,SC2154

launcher_folder=${BASH_SOURCE[0]%/*}
# shellcheck source=engine/src/launcher/host.sh
source "$launcher_folder/host.sh"

fail() {
  echo "thrice: $1" >&2
  exit 1
}

# Sets `java` and `java_version`. The JDK's release file answers far sooner than `java -version`.
find_java() {
  if [[ -n ${JAVA_HOME:-} ]]; then
    java=$JAVA_HOME/bin/java
    [[ -x $java ]] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; Java 17 or newer is needed"
  else
    java=$(command -v java) || fail "Java 17 or newer is needed; install it, or set JAVA_HOME"
  fi
  local real about pattern='(JAVA_VERSION=|version )"([0-9]+)([^"]*)"'
  real=$(readlink -f "$java" 2>/dev/null) || real=$java
  if [[ -f ${real%/bin/java}/release ]]; then
    about=$(<"${real%/bin/java}/release")
  else
    about=$(forget_user_options && "$java" -version 2>&1 </dev/null)
  fi
  [[ $about =~ $pattern ]] || fail "$java doesn't run; Java 17 or newer is needed"
  java_version=${BASH_REMATCH[2]}${BASH_REMATCH[3]}
  ((BASH_REMATCH[2] >= 17)) || fail "Java 17 or newer is needed, and $java is $java_version"
}

# is_stale JAR MODULE...
is_stale() {
  local jar=$1 module sources=("$home/pom.xml")
  shift
  for module; do sources+=("$home/$module/pom.xml" "$home/$module/src/main"); done
  [[ ! -f $jar || -n $(find "${sources[@]}" -newer "$jar" -print -quit) ]]
}

# The lock is a link that names its owner's process, so that a killed build doesn't block the next.
take_build_lock() {
  local owner
  if ! mkdir -p "${lock%/*}" || [[ ! -w ${lock%/*} ]]; then fail "can't build in $home"; fi
  until ln -s "$$" "$lock" 2>/dev/null; do
    owner=$(readlink "$lock")
    if [[ -n $owner ]] && ! kill -0 "$owner" 2>/dev/null && [[ $(readlink "$lock") == "$owner" ]]; then
      rm -f "$lock"
    else
      sleep 0.2
    fi
  done
}

# run_maven MODULE
run_maven() (
  local options=${host_flags[*]:-}
  # .mvn/jvm.config names a collector too.
  if gives_way -XX:+UseSerialGC; then options+=' -XX:-UseSerialGC'; fi
  cd "$home" &&
    MAVEN_OPTS="$options ${MAVEN_OPTS:-}" mvn -B -q -Dquick -Dmaven.test.skip -pl "$1" -am package
)

# build_if_stale JAR MODULE...
build_if_stale() {
  local jar=$1 lock=$home/target/build.lock interrupted=$home/target/build.unfinished status=0
  # A jar may be half written while the marker is there.
  if ! is_stale "$@" && [[ ! -e $interrupted ]]; then return; fi
  take_build_lock
  if is_stale "$@" || [[ -e $interrupted ]]; then
    if ! command -v mvn >/dev/null; then
      rm -f "$lock"
      fail "Maven (mvn) is needed to build $jar"
    fi
    echo "thrice: building ${jar##*/}" >&2
    : >"$interrupted"
    # An engine that is running keeps the old file, which the build would write over.
    rm -f "$jar"
    run_maven "${*: -1}" >&2 </dev/null
    status=$?
    # A reproducible build may leave the jar's time as it was.
    ((status != 0)) || { touch "$jar" && rm -f "$interrupted"; }
  fi
  rm -f "$lock"
  ((status == 0)) || fail "the build failed"
}

# share_classes JAR FOLDER
# Adds to `flags` a class-data archive, which halves the start-up time. An archive fits one JDK and
# one jar, whose time it carries. Without one Thrice runs all the same.
share_classes() {
  local jar=$1 folder=$2 key archive
  key=$(cksum <<<"$java_version $java $jar")
  archive=$folder/thrice-${key%% *}.jsa
  if [[ ! -s $archive || $jar -nt $archive || $jar -ot $archive ]]; then
    if mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]]; then write_archive "$jar" "$archive"; fi
  fi
  if [[ -s $archive ]] && ! gives_way -XX:SharedArchiveFile; then
    flags+=("-XX:SharedArchiveFile=$archive")
  fi
}

# write_archive JAR ARCHIVE
# The JDK's own archive doesn't fit Thrice's object alignment, so this one holds all the classes
# that a short run loads. It serves later starts too, so it is made without the user's options of
# today. If the JDK can't make one, nothing is left behind.
write_archive() (
  local classes=$2.$$.classes unfinished=$2.$$
  forget_user_options
  choose_flags -XX:+SuppressFatalErrorMessage
  printf 'uci\ngo depth 1\n' | "$java" "${flags[@]}" "-XX:DumpLoadedClassList=$classes" -jar "$1" &&
    "$java" "${flags[@]}" -Xshare:dump "-XX:SharedClassListFile=$classes" \
      "-XX:SharedArchiveFile=$unfinished" -cp "$1" </dev/null &&
    [[ -s $unfinished ]] && touch -r "$1" "$unfinished" && mv -f "$unfinished" "$2"
  rm -f "$classes" "$unfinished"
) >/dev/null 2>&1

# Passes standard error on, but for the JVM's opening remarks, which can't be turned off: that it
# has picked up the user's options, and that the Vector API is incubating.
drop_jvm_remarks() {
  trap '' INT
  local line
  while IFS= read -r line; do
    [[ $line == 'WARNING: Using incubator modules'* ]] && exec cat
    [[ $line == *'Picked up '*_OPTIONS:* ]] || printf '%s\n' "$line"
  done
}

# Becomes the JVM, so that signals reach it. Behind the filter it can't see a terminal for itself.
run_java() {
  local stdout_terminal=false stderr_terminal=false
  [[ -t 1 ]] && stdout_terminal=true
  [[ -t 2 ]] && stderr_terminal=true
  exec "$java" "${flags[@]}" -Dthrice.terminal.out=$stdout_terminal \
    -Dthrice.terminal.err=$stderr_terminal "$@" 2> >(drop_jvm_remarks >&2)
}
