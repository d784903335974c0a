shut-out = ⚠️ I am not allowed to write in your game's channel, so the clock has stopped. An admin can give the permission back, or unlock the thread; after { $minutes } minutes I end the game.
