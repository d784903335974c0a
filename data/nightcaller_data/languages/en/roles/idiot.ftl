role-idiot = Idiot
role-idiot-does = If you are voted out, you show your card and stay. From then on you may talk, but not vote or be voted for.
