/** The ID of a player, a host's game, a contest, a class or a tournament. */
export const ID = /^[0-9a-f]{16}$/;
