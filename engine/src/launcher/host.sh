# shellcheck shell=bash
# Fits the JVM's flags to the host: its locale, its limits, and the user's own Java options.
# shellcheck disable=SC2154

# The JVM reads these three variables by itself.
user_options="${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"

# What the JVM maps beside its heap, with the flags of `fit_limits`.
address_overhead_mb=500
least_heap_mb=100

# For a subshell, in which Java does a job of the launcher's own.
forget_user_options() {
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  user_options=
}

# In an ASCII locale Java can't name a file with an accent. That is the C locale, and also any that
# is not installed, of which `locale` complains. On macOS, Java's file names are always UTF-8.
fit_locale() {
  [[ $OSTYPE != darwin* ]] || return 0
  case $(locale charmap 2>&1) in
    *ANSI_X3.4* | *ASCII* | *locale*)
      { export LC_ALL=C.UTF-8; } 2>/dev/null
      # The terminal is no more able than before.
      host_flags+=(-Dstdout.encoding=US-ASCII)
      ;;
  esac
}

# The JVM sizes itself by the machine's memory, and reserves more addresses than a ulimit allows.
fit_limits() {
  local addresses data least=$((address_overhead_mb + least_heap_mb))
  addresses=$(ulimit -v) data=$(ulimit -d)
  if [[ $addresses != unlimited ]]; then
    ((addresses / 1024 >= least)) ||
      fail "ulimit -v allows $((addresses / 1024)) MB, and Java needs at least $least MB of addresses"
    # Otherwise the C library reserves 64 MB for each thread.
    export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-1}
    host_flags+=(-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m
      "-XX:ErgoHeapSizeLimit=$((addresses / 1024 - address_overhead_mb))m")
    limits+=" ulimit -v $addresses"
  fi
  if [[ $data != unlimited ]]; then
    host_flags+=("-XX:MaxRAM=${data}k")
    limits+=" ulimit -d $data"
  fi
}

# Sets `host_flags`, and `limits` to the ulimits that apply, in words.
fit_host() {
  host_flags=()
  limits=
  fit_locale
  fit_limits
}

# gives_way FLAG
# Tells whether one of Thrice's flags would override the user's options, or clash with them.
gives_way() {
  local file='(^| )@|-XX:(Flags|VMOptionsFile)='
  local collector="-XX:([+-]Use[A-Za-z0-9]+GC|\+AggressiveHeap)([^A-Za-z]|$)|$file"
  local young='-Xmn|NewSize=|NewRatio='
  case $1 in
    -XX:+UseSerialGC) [[ $user_options =~ $collector ]] ;;
    -Xmn*) [[ $user_options =~ $collector|$young ]] ;;
    -Xms* | -XX:*NewSize=*) [[ $user_options =~ $collector|$young|-Xm[sx]|HeapSize=|InitialRAM ]] ;;
    -XX:M??HeapFreeRatio=*) [[ $user_options =~ $collector|HeapFreeRatio= ]] ;;
    -XX:MaxRAMPercentage=*) [[ $user_options =~ MaxRAM(Percentage|Fraction)= ]] ;;
    # This option insists on the JDK's class archive, which has the usual alignment.
    -XX:ObjectAlignmentInBytes=* | -XX:SharedArchiveFile)
      [[ $user_options == *-Xshare:on* || $user_options == *"${1%=*}"* ]]
      ;;
    # This one may be given many times.
    -XX:CompileCommand=*) false ;;
    -XX:* | -D*) [[ $1 =~ ^-(XX:[+-]?|D)([^=]+) && $user_options == *"${BASH_REMATCH[2]}"* ]] ;;
    *) false ;;
  esac
}

# choose_flags FLAG...
# Sets `flags` to those of jvm.options, the host's and the given ones, less those that give way.
choose_flags() {
  local flag standard=()
  while IFS=$'\r' read -r flag; do
    [[ $flag != -* ]] || standard+=("$flag")
  done <"$launcher_folder/jvm.options"
  flags=()
  for flag in "${standard[@]}" ${host_flags[@]+"${host_flags[@]}"} "$@"; do
    gives_way "$flag" || flags+=("$flag")
  done
}

# Where options or limits may keep the JVM from starting, tries it, to say why in one line.
require_start() {
  local said line reason='' settings
  read -r settings <<<"$user_options$limits"
  # An agent, such as a debugger's, must not run twice.
  [[ -n $settings && ! $user_options =~ -(java)?agent|-Xrun ]] || return 0
  said=$("$java" "${flags[@]}" -XX:+SuppressFatalErrorMessage -version 2>&1 </dev/null) && return
  while read -r line; do
    [[ -n $reason || $line =~ Picked\ up|^Error\ occurred|^WARNING|^$ ]] || reason=$line
  done <<<"$said"
  fail "Java can't start with $settings: ${reason:-there is too little memory}"
}
