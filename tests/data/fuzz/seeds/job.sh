#!/bin/bash
#SBATCH -N 2
#SBATCH --exclude=n01
srun x
