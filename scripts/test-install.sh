#!/usr/bin/env bash
# Installs the bot outside the checkout, from a built wheel and from the last commit's git URL.
# Each must connect to the stand-in without any extra, and play the demo with it.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${1:?name the bin folder of a development environment}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1

"$tools/pip" wheel --no-deps --wheel-dir "$scratch" .
wheel=$(echo "$scratch"/*.whl)

for catalogue in bot/text/languages/*.po; do
    "$tools/python" -m zipfile --list "$wheel" | grep "^$catalogue " >/dev/null ||
        { echo "The wheel lacks $catalogue" >&2; exit 1; }
done

for source in "file://$wheel" "git+file://localhost$PWD@$(git rev-parse HEAD)"; do
    echo "Installing from $source"
    "$tools/python" -m venv --clear "$scratch/venv"
    export INSTALLED_RUMMY500="$scratch/venv/bin/rummy500"
    "$scratch/venv/bin/pip" install "rummy500-bot @ $source"
    "$tools/pytest" -q tests/wire/test_connects.py
    "$scratch/venv/bin/pip" install "rummy500-bot[demo] @ $source"
    "$tools/pytest" -q tests/bot/cli/test_demo.py
done
