//! Tools that play many games: snapshot tests, comparisons, simulations and tournaments.
