melee.exchange: {title: An exchange, origin: host, text: Each side rolls dice from its Combat Pool.}
