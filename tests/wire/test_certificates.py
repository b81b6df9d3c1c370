"""A certificate that Python does not trust, shown by a server on loopback."""

import asyncio
import shutil
import ssl
import subprocess
import sys

import pytest

from tests.standin import BotProcess, eventually

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")


@pytest.fixture
def self_signed(tmp_path):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    return context


@pytest.mark.parametrize("command", ["check", "run"])
async def test_the_certificate_is_blamed_and_not_the_network(discord, self_signed, command):
    loop = asyncio.get_running_loop()
    async with await loop.create_server(
        asyncio.Protocol, "127.0.0.1", 0, ssl=self_signed
    ) as server:
        address = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        discord.api_url = address
        async with BotProcess(discord, command=(sys.executable, "-m", "bot", command)) as bot:
            await bot.launch()
            await eventually(lambda: "Install Certificates.command" in bot.output)
            assert "does not trust the certificate" in bot.output
            assert "Check the network" not in bot.output
            assert "Traceback" not in bot.output
            if command == "check":
                assert await bot.exit_status() == 1
