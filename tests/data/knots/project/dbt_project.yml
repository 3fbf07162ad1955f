name: knots
profile: knots
flags:
  send_anonymous_usage_stats: false
