"""Stored JSON, compressed. Writes are billed by the kilobyte, and packed so, a four-seat room fits in one."""

import zlib

# zlib's preset dictionary: what most rooms say, so that no room has to spell it out.
# Never change it. Stored items cannot be read without these exact bytes.
_USUAL = (
    b'"title":"","mode":"door","locked":true,"rules":{"turn_seconds":"scoring":"rounds":"target":'
    b'"face":"","bot":"ustad","pakka","naya","presence":{"away":{"since":"result":{"winner":'
    b'"red","orange","yellow","green","blue","purple","pink",'
    b'{"format":3,"code":"","receipts":["","owner":"m1","host":"m1","members":[{"id":"m1","name":"",'
    b'"colour":"teal","tokens":[{"key":"","devices":["="]}],"acquaintance":{"played_with":"1-4"},'
    b'"place":{"seated_for":1,"ever_dealt":true},"score":{"points":,"rounds":}},{"id":"m2","name":"'
    b'}}],"ids_issued":4,"phase":"playing","seats":["m1","m2","m3","m4"],"number":,"secret":"",'
    b'"tables":[{"players":["m1","m2","m3","m4"],"round":{"hands":[["],["]],"dealer":,"first":,'
    b'"record":["7H","-","]},"contributions":[""],"status":{"running":{"turn_began":}},"timed_out":[]}],'
    b'"match":{"played":,"last_played":,"evening_began":},"versions":{"shared":,"partial":{"0":}},'
    b'"filing":{"has_book":true,"has_files":true,"day":,"through":'
)


def pack(text: str) -> bytes:
    packer = zlib.compressobj(zdict=_USUAL)
    return packer.compress(text.encode()) + packer.flush()


def unpack(data: bytes) -> str:
    """It also reads what was packed with no dictionary, as in items whose `fmt` is 1."""
    return zlib.decompressobj(zdict=_USUAL).decompress(data).decode()
