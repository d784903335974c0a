# Figures that several emblems share. An emblem takes one in as $name.
star: <path d="M0-7L2-2 7 0 2 2 0 7-2 2-7 0-2-2Z"/>
