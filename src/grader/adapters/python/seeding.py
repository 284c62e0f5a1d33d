"""Makes random numbers depend on the request alone, so that a rerun gives the same grade."""
import time

SECONDS_IN_A_DAY = 86400

# A function that seeds each generator in use. Seeding is slow, so the others are left out.
seeders = []
# The seed for the code that is running now. It is 0 while loading, and then the request's id + 1.
current = [0]


def _is_arbitrary(seed):
    """Says whether a seed was left out or read from the clock, and so would differ on a rerun."""
    if isinstance(seed, (int, float)):
        now = time.time()
        return now - SECONDS_IN_A_DAY < seed < now + SECONDS_IN_A_DAY
    return seed is None


def control_random(random):
    real_seed = random.Random.seed
    shared = random.seed.__self__

    def seed(generator, a=None, version=2):
        real_seed(generator, shared.getrandbits(64) if _is_arbitrary(a) else a, version)

    # The Mersenne Twister mixes its seed well, so neighbouring ids give unrelated numbers.
    _add(random.seed)
    random.Random.seed = seed
    random.seed = shared.seed
    # SystemRandom and the module `secrets` get their bytes from here.
    random._urandom = lambda count: bytes(shared.getrandbits(8) for _ in range(count))


def control_numpy_random(random):
    real_seed = random.seed
    real_default_rng = random.default_rng

    def repeatable(seed):
        return random.randint(2**31 - 1) if _is_arbitrary(seed) else seed

    # Given a list, numpy mixes the seed as Python does. The 1 keeps the two sequences apart.
    _add(lambda number: real_seed([number % 2**32, 1]))
    random.seed = lambda seed=None: real_seed(repeatable(seed))
    random.default_rng = lambda seed=None: real_default_rng(repeatable(seed))


def _add(seeder):
    seeder(current[0])
    seeders.append(seeder)
