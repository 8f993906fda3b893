from collections import Counter

from fairwind.engine.luck import Luck


def test_a_seed_gives_the_same_numbers_compiled_and_interpreted():
    luck = Luck(1)
    assert [luck.below(6) for _ in range(9)] == [4, 3, 0, 0, 5, 1, 3, 1, 4]


def test_neighbouring_streams_begin_evenly():
    counts = Counter(Luck(1, stream).below(6) for stream in range(6000))
    assert all(900 < counts[face] < 1100 for face in range(6))
