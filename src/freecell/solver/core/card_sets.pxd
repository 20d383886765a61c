# Sets of cards as 64-bit words.
#
# A word is four lanes of 16 bits, and a card's bit is 16 * lane + 13 - rank. The lanes are chosen
# so that every relation between cards is a shift or a rotation, which applies a rule to all cards
# at once. The three spare bits of a lane stand for ranks 0, -1 and -2, which count as home.
#
# - Where columns build by colour, lane = (suit + rank) % 4, and suits go clubs, diamonds, spades,
#   hearts. A card fits on two parents: the one in its own lane, and that card's twin.
# - Where they build by suit, each suit has a lane. A card has one parent and no twin.
#
# `BY_SUIT` says which. It is a constant of the module that is being compiled: see builds/.

from libc.stdint cimport uint64_t

ctypedef uint64_t Cards

cdef extern from *:
    """
    #define ALL_CARDS 0x1FFF1FFF1FFF1FFFULL
    #define KINGS 0x0001000100010001ULL
    #define TWOS 0x0800080008000800ULL
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int first_bit(unsigned __int64 word) {
        unsigned long index;
    #if defined(_WIN64)
        _BitScanForward64(&index, word);
    #else
        if (!_BitScanForward(&index, (unsigned long)word)) {
            _BitScanForward(&index, (unsigned long)(word >> 32));
            index += 32;
        }
    #endif
        return (int)index;
    }
    #define prefetch(address) ((void)(address))
    #else
    #define first_bit(word) __builtin_ctzll(word)
    #define prefetch(address) __builtin_prefetch(address)
    #endif
    """
    const bint BY_SUIT
    const Cards ALL_CARDS
    const Cards KINGS
    const Cards TWOS
    int first_bit(uint64_t word) nogil
    void prefetch(const void* address) nogil

cdef enum:
    DECK_SIZE = 52
    KING = 13


cdef inline int card_of(int rank, int suit) noexcept nogil:
    return 16 * (suit if BY_SUIT else (suit + rank) & 3) + KING - rank


cdef inline int rank_of(int card) noexcept nogil:
    return KING - (card & 15)


cdef inline int suit_of(int card) noexcept nogil:
    return card >> 4 if BY_SUIT else ((card >> 4) - rank_of(card)) & 3


cdef inline int next_in_suit(int card) noexcept nogil:
    """A king gives a spare bit."""
    return (card + (63 if BY_SUIT else 15)) & 63


cdef inline Cards bit_of(int card) noexcept nogil:
    """The set that holds just this card."""
    return <Cards>1 << card


cdef inline Cards one_of(Cards cards) noexcept nogil:
    """The lowest bit of the set, or nothing if it is empty."""
    return cards & (0 - cards)


cdef inline Cards rotate(Cards cards, int bits) noexcept nogil:
    return cards << bits | cards >> (64 - bits)


cdef inline Cards twins(Cards cards) noexcept nogil:
    """The same rank and colour, in the other suit. By suit no card has a twin."""
    return 0 if BY_SUIT else rotate(cards, 32)


cdef inline Cards parents(Cards cards) noexcept nogil:
    """What these cards fit on. A king gives spare bits, so mask the result with real cards."""
    return (cards | twins(cards)) >> 1


cdef inline Cards children(Cards cards) noexcept nogil:
    """What fits on these cards. An ace gives spare bits."""
    return (cards | twins(cards)) << 1


cdef inline Cards next_home(Cards home) noexcept nogil:
    """The card that each foundation needs next."""
    return rotate(home, 63 if BY_SUIT else 15) & ~home


cdef inline Cards top_home(Cards home) noexcept nogil:
    """The card on top of each foundation. An empty one gives a spare bit."""
    return home & ~rotate(home, 1 if BY_SUIT else 49)


cdef inline uint64_t mix_bits(uint64_t word) noexcept nogil:
    """A hash under which no two words are alike."""
    word = (word ^ word >> 32) * 0x9E3779B97F4A7C15ULL
    return word ^ word >> 29


cdef inline int count_cards(Cards cards) noexcept nogil:
    # The baseline x86-64 has no instruction for this.
    cards -= cards >> 1 & 0x5555555555555555ULL
    cards = (cards & 0x3333333333333333ULL) + (cards >> 2 & 0x3333333333333333ULL)
    return ((cards + (cards >> 4) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56
