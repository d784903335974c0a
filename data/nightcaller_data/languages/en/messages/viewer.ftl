# What the replay page and the live page share.
viewer-secrets = Secrets
viewer-seats = The seats
viewer-talk = The talk
viewer-controls = Playback
viewer-speed = Speed
viewer-play = Play
viewer-pause = Pause
viewer-line = One line
viewer-keys = Space plays and pauses, the comma and the full stop go line by line, and − and + set the speed.{ $secrets ->
    [yes] {" "}S shows or hides the secrets.
   *[no] {""}
}
viewer-night = Night falls, and everyone closes their eyes.
viewer-no-thoughts = No AI has made a choice in this step yet.
undercover-replay-doubt = Suspects itself: { $percent }%
