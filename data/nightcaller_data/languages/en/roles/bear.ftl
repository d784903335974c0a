role-bear = Bear
role-bear-does = At dawn everyone hears a growl if the nearest living player on either side of you looks a wolf. The seats form a ring, and the night's dead are skipped. Nobody is told who the Bear is, and a dead one is silent.
