from io import BytesIO

from aiohttp import FormData, web
from aiohttp.test_utils import TestClient, TestServer

from bot.internals import _WholeForm


async def test_an_upload_in_one_piece_reads_the_same_as_aiohttps_own():
    received = []

    async def receive(request):
        parts = []
        async for part in await request.multipart():
            parts.append(
                (part.name, part.filename, part.headers["Content-Type"], await part.read())
            )
        received.append(parts)
        return web.Response()

    app = web.Application()
    app.router.add_post("/", receive)
    async with TestClient(TestServer(app)) as client:
        for kind in (FormData, _WholeForm):
            form, picture = kind(quote_fields=False), BytesIO(bytes(range(256)) + b"\r\n--\r\n")
            form.add_field("payload_json", '{"content": "Q♥\\r\\n"}')
            form.add_field("files[0]", picture, filename="table.png", content_type="image/png")
            await client.post("/", data=form())
    own, whole = received
    assert len(own) == 2
    assert whole == own
