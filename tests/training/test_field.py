from random import Random
from zlib import crc32

import pytest

from training import field

AS_TRAINED = {"two_players": 2118696298, "more_players": 1908704351, "partners": 2938739288}


@pytest.mark.parametrize("kind", field.TABLE_SIZES)
def test_a_seed_still_deals_the_tables_that_the_shipped_weights_were_trained_at(kind):
    """A new option or preset is left out of the field, unless the weights are made again."""
    rng = Random(0)
    packs = [field.random_deal(kind, 3, rng).pack.tolist() for _ in range(200)]
    assert crc32(repr(packs).encode()) == AS_TRAINED[kind]
