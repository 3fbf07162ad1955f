select 1 as id, 1 as site_id, now() as read_at, {{ env_var('METER_SCALE', '1') }} as amount
