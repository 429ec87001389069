"""Whatever was ever packed for DynamoDB can be read."""

import zlib

import pytest

from infra.aws.packing import DICTIONARY, pack, unpack
from tests.infra.aws.party import Party
from tests.infra.aws.rehearsal import Rehearsal

BODY = '{"format":2,"name":"Zoë","practice":false}'


def test_the_dictionary_never_changes():
    assert zlib.adler32(DICTIONARY) == 2420404339


def test_a_body_is_read_with_or_without_the_dictionary_but_never_in_part():
    assert unpack(pack(BODY)) == unpack(zlib.compress(BODY.encode())) == BODY
    with pytest.raises(zlib.error):
        unpack(pack(BODY)[:-1])


def test_every_write_of_a_five_player_game_is_billed_as_one_unit():
    with Rehearsal() as world:
        Party(world, 5).play()
    assert max(call.size for call in world.calls if call.operation == "PutItem") <= 1024
