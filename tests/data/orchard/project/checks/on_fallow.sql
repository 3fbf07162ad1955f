select * from {{ ref('fallow') }}, {{ ref('trees') }}
