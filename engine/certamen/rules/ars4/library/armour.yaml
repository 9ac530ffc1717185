# Protection is from published stat blocks unless marked "ours". Of the Loads, only those of
# full chain and half reinforced leather are published.
none: {protection: 0}
fur: {protection: 1, load: 0.5}
full-quilted: {protection: 2, load: 1}
leather-hauberk: {protection: 2, load: 0.5}
half-leather: {protection: 3, load: 1.5}
half-reinforced-leather: {protection: 5, load: 2.5}
half-leather-scale: {protection: 6, load: 3}
chain-hauberk: {protection: 6, load: 2.5, about: ours}
half-chain: {protection: 8, load: 4}
full-chain: {protection: 12, load: 6}
