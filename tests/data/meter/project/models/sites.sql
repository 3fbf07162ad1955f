select 1 as id, now() as opened_at
