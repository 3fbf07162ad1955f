select * from {{ ref('apples') }}
